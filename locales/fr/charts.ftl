natal-towns = Villes qui correspondent
natal-own-card = C’est une carte de votre ciel.
