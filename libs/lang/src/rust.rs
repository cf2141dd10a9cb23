//! Writes the Rust that names the messages, for the engine to include.

use crate::{Compiled, Kind, Signature, Variable};

impl Compiled {
    /// A `TextKey` constant for each message without variables.
    pub fn rust_keys(&self) -> String {
        let plain = self.messages.iter().enumerate().filter(|(_, it)| it.variables.is_empty());
        plain
            .map(|(index, it)| {
                format!("pub const {}: TextKey = TextKey({index});\n", it.rust_name())
            })
            .collect()
    }

    /// A struct for each message with variables, which converts into a `Message`.
    pub fn rust_messages(&self) -> String {
        let varying = self.messages.iter().enumerate().filter(|(_, it)| !it.variables.is_empty());
        varying.map(|(index, message)| message.rust_struct(index)).collect()
    }
}

impl Signature {
    /// How the engine's source names this message: `key::COMBAT_TITLE` or `msg::CombatHit`.
    pub fn rust_path(&self) -> String {
        format!("{}::{}", if self.variables.is_empty() { "key" } else { "msg" }, self.rust_name())
    }

    fn rust_name(&self) -> String {
        if self.variables.is_empty() {
            return self.name.replace('-', "_").to_uppercase();
        }
        let words = self.name.split(['-', '_']).filter_map(|word| word.split_at_checked(1));
        words.map(|(first, rest)| first.to_uppercase() + rest).collect()
    }

    fn rust_struct(&self, index: usize) -> String {
        let name = self.rust_name();
        let borrows = self.variables.iter().any(|it| matches!(it.kind, Kind::Text { .. }));
        let lifetime = if borrows { "<'a>" } else { "" };
        let (mut fields, mut arguments) = (String::new(), Vec::new());
        for variable in &self.variables {
            let (field_type, conversion) = match variable.kind {
                Kind::Number { .. } => ("i32", "number"),
                Kind::Name { .. } => ("crate::content::TextKey", "name"),
                Kind::Text { .. } => ("&'a str", "text"),
                Kind::Gender => ("crate::content::Gender", "gender"),
            };
            let field = variable.rust_field();
            fields += &format!("    pub r#{field}: {field_type},\n");
            arguments.push(format!("{conversion}(message.r#{field})"));
        }
        let arguments = arguments.join(", ");
        format!(
            "#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct {name}{lifetime} {{
{fields}}}
impl<'a> core::convert::From<{name}{lifetime}> for super::Message<'a> {{
    #[inline]
    fn from(message: {name}{lifetime}) -> Self {{
        Self::new({index}, &[{arguments}])
    }}
}}
"
        )
    }
}

impl Variable {
    pub(crate) fn rust_field(&self) -> String {
        self.name.replace('-', "_").to_lowercase()
    }
}
