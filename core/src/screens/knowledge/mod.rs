//! What the hero has learnt: the journal, the bestiary and past messages.

pub mod bestiary;
pub mod history;
pub mod journal;
