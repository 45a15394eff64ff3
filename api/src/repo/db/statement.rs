//! Several writes as one statement, which costs one round trip.
//!
//! Postgres initialises every CTE each time that a statement runs, even a CTE with no rows. So a statement is
//! assembled from only the CTEs that it needs. sqlx cannot check such SQL at compile time.

use std::fmt::Write;

use serde::Serialize;
use sqlx::postgres::PgArguments;
use sqlx::{Arguments, AssertSqlSafe, Encode, PgConnection, Postgres, Type};

use super::rows::json_rows;
use crate::repo::Result;

pub struct Statement {
    text: String,
    placeholders: usize,
    arguments: PgArguments,
}

impl Default for Statement {
    fn default() -> Self {
        Self {
            text: String::with_capacity(4096),
            placeholders: 0,
            arguments: PgArguments::default(),
        }
    }
}

impl Statement {
    /// Adds one or more CTEs, as `name AS (…)`. Each `?` stands for the next value that is bound.
    pub fn with(&mut self, part: &'static str) -> &mut Self {
        self.text += if self.text.is_empty() { "WITH " } else { ", " };
        let mut pieces = part.split('?');
        self.text.extend(pieces.next());
        for piece in pieces {
            self.placeholders += 1;
            write!(self.text, "${}{piece}", self.placeholders).expect("a String takes any text");
        }
        self
    }

    /// Adds a CTE and binds `rows`, as JSON, to its one `?`. Does nothing if there are no rows.
    pub fn with_rows(&mut self, part: &'static str, rows: impl IntoIterator<Item: Serialize>) {
        let mut rows = rows.into_iter().peekable();
        if rows.peek().is_some() {
            self.with(part).bind(json_rows(rows));
        }
    }

    pub fn bind<'q>(&mut self, value: impl Encode<'q, Postgres> + Type<Postgres>) -> &mut Self {
        self.arguments.add(value).expect("a batch is far smaller than a parameter may be");
        self
    }

    pub async fn execute(self, db: &mut PgConnection) -> Result<()> {
        self.select(db, "SELECT 0").await.map(drop)
    }

    /// Runs the statement with `query`, which returns one integer column, as its final `SELECT`.
    pub async fn select(self, db: &mut PgConnection, query: &'static str) -> Result<Vec<i32>> {
        let text = AssertSqlSafe(self.text + query);
        Ok(sqlx::query_scalar_with(text, self.arguments).fetch_all(db).await?)
    }
}
