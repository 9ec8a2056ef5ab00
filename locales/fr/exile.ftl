## Pourquoi une planète est en exil, et ce qui y met fin

exile-by-sign = { play-subject } est en exil par son signe, { sign-in }. Cela cesse quand la planète arrive dans un signe qui ne l’exile pas.
exile-by-house = { play-subject } est en exil par sa maison, { house-in }. Cela cesse quand un déplacement ou la rotation de l’anneau mène la planète dans une maison qui ne l’exile pas.
# $homes situe ses domiciles : « en Bélier ou en Scorpion ».
exile-by-token =
    { play-subject } est en exil, car son jeton montre sa face blanche. Cela cesse quand la planète { $rule ->
        [short] s’arrête { $homes }, ou ne fait qu’y passer
       *[usual] s’arrête { $homes } ; y passer ne suffit pas
    }.
exile-or = ou
