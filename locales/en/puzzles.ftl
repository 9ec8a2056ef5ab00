puzzle-term = { $place }, { house-in }: strength { $strength }
