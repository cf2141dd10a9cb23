//! The Descent: twelve floors under Ashenfell, played by the campaign's rules. These files only say
//! what each floor holds, and how one leads to the next.

mod foes;
mod run;
mod stairs;

pub use run::Descent;
pub use stairs::Stairs;
