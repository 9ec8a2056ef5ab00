puzzle-term = { $place }, maison { $numeral }, force { $strength }
