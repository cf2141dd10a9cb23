//! Maps and their generators.
