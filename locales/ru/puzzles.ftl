puzzle-term = { $place }, { house-name }, сила { $strength }
