//! A long story: its pages, and the limit on its size.
