//! Accounts, tables, deadlines, notifications and ratings, with the SQL behind them.
