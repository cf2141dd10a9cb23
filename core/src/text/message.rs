//! A message with its arguments, in no language yet.

use caldoria_langpack::Argument;
use caldoria_langpack::layout::MAX_ARGUMENTS;

use crate::content::TextKey;

/// What a [`TextKey`] or a struct of [`msg`](super::msg) converts into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message<'a> {
    pub(super) index: u16,
    pub(super) arguments: [Argument<'a>; MAX_ARGUMENTS],
}

impl<'a> Message<'a> {
    /// Kept out of line, so that each message adds only its own arguments to the code.
    #[inline(never)]
    pub(super) fn new(index: u16, given: &[Argument<'a>]) -> Self {
        let mut message = Message { index, arguments: [Argument::Number(0); MAX_ARGUMENTS] };
        for (argument, given) in message.arguments.iter_mut().zip(given) {
            *argument = *given;
        }
        message
    }
}

impl From<TextKey> for Message<'_> {
    fn from(key: TextKey) -> Self {
        Message::new(key.index(), &[])
    }
}
