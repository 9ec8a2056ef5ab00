natal-towns = Towns that fit
natal-own-card = This is a card of your own sky.
