//! A message with its arguments, in no language yet.

use caldoria_langpack::Argument;
use caldoria_langpack::layout::MAX_ARGUMENTS;

use crate::content::TextKey;

/// What a [`TextKey`] or a struct of [`msg`](super::msg) converts into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message<'a> {
    pub(super) index: u16,
    /// Most messages are labels with none, which are then not written or copied.
    arguments: Option<[Argument<'a>; MAX_ARGUMENTS]>,
}

const BLANK: [Argument; MAX_ARGUMENTS] = [Argument::Number(0); MAX_ARGUMENTS];

impl<'a> Message<'a> {
    /// Kept out of line, so that each message adds only its own arguments to the code.
    #[inline(never)]
    pub(super) fn new(index: u16, given: &[Argument<'a>]) -> Self {
        let mut arguments = BLANK;
        for (argument, given) in arguments.iter_mut().zip(given) {
            *argument = *given;
        }
        Message { index, arguments: Some(arguments) }
    }

    pub(super) fn arguments(&self) -> &[Argument<'a>] {
        self.arguments.as_ref().unwrap_or(&BLANK)
    }
}

impl From<TextKey> for Message<'_> {
    fn from(key: TextKey) -> Self {
        Message { index: key.index(), arguments: None }
    }
}
