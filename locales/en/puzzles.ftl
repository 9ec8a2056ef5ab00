puzzle-term = { $place }, house { $numeral }, strength { $strength }
