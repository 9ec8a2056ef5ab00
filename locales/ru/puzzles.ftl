puzzle-term = { $place }, { house-in }: сила { $strength }
