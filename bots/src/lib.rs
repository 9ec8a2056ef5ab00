//! Search and analysis for Astralida.
