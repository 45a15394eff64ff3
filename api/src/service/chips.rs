use uuid::Uuid;

use super::{
    Answer, Caller, Entry, Me, Page, PageRequest, Reply, Result, RetryKey, Scope, Service,
};
use crate::repo::StoredReply;

impl Service {
    pub async fn ledger(
        &self,
        caller: Caller,
        game: Option<Uuid>,
        request: PageRequest<i64>,
    ) -> Result<Page<Entry, i64>> {
        Ok(self.repo.ledger(caller.user(), game, request).await?)
    }

    pub async fn top_up(
        &self,
        caller: Caller,
        retry: Option<RetryKey>,
        render: impl FnOnce(&Me) -> Reply,
    ) -> Result<Answer> {
        caller.require(Scope::Stake)?;
        let key = retry.as_ref().map(|retry| retry.locate(caller, None));
        let request_hash = retry.as_ref().map_or(vec![], |retry| retry.request_hash.clone());
        let answer = |me: &Me| StoredReply { request_hash, reply: render(me) };
        let (stored, earlier) = self.repo.top_up(caller.user(), key.as_ref(), answer).await?;
        match retry.filter(|_| earlier) {
            Some(retry) => retry.replay(stored),
            None => Ok(Answer { reply: stored.reply, replayed: false }),
        }
    }
}
