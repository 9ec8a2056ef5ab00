puzzle-term = { $place }, { house-in } : force { $strength }
