//! Several writes as one statement, which costs one round trip.
//!
//! Postgres sets up every part of a statement each time that it runs, even a part with no rows to work
//! on. So a statement is put together from only the parts that it needs. The compiler cannot check these.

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
    /// Adds one or more `name AS (…)`. Each `?` stands for the next value that is bound.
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

    /// Adds a part whose one `?` is these rows as JSON, unless there are none.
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

    /// Ends the statement with a query for one column of numbers.
    pub async fn select(self, db: &mut PgConnection, query: &'static str) -> Result<Vec<i32>> {
        let text = AssertSqlSafe(self.text + query);
        Ok(sqlx::query_scalar_with(text, self.arguments).fetch_all(db).await?)
    }
}
