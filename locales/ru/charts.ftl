natal-towns = Подходящие города
natal-own-card = Это карта вашего неба.
