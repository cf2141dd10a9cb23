//! Language packs, and messages formatted from them.
