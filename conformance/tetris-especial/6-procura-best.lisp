;;; procura-best: PRO-5. Five games, easiest first, each with its proved optimum.

(case best-of-one-bomb :clause pro-5
  :says "With one piece, the plan is the move that scores most."
  (expect-plan (procura-best (grid "##.#..#.##" 2 "##.####.#.")
                             (list 'bomba))
               :board ("##.#..#.##" 2 "##.####.#.")
               :pieces (bomba) :optimum 80))

(case best-resists-greed :clause pro-5
  :says "Two rows with the first piece are worth less than four with the second."
  (expect-plan (procura-best (grid 4 "######.###")
                             (list 'l 'i))
               :board (4 "######.###")
               :pieces (l i) :optimum 800))

(case best-on-nearly-lost-board :clause pro-5
  :says "On a high stack, the plan must leave room for the doubling."
  (expect-plan (procura-best (grid "###...####" "####.#####" 13 ".#########")
                             (list 't 'o 'bomba))
               :board ("###...####" "####.#####" 13 ".#########")
               :pieces (t o bomba) :optimum 740))

(case best-with-a-u :clause pro-5
  :says "The plan makes use of the new pieces."
  (expect-plan (procura-best (grid "...#####.." 2 ".#.#####..")
                             (list 'o 'u 'bomba 'l))
               :board ("...#####.." 2 ".#.#####..")
               :pieces (o u bomba l) :optimum 640))

(case best-of-six-pieces :clause pro-5
  :says "With six pieces, the plan is found within the time limit."
  (expect-plan (procura-best (grid "#..##..##." 3 "#########.")
                             (list 'i 'o 'o 'u 'bomba 'o))
               :board ("#..##..##." 3 "#########.")
               :pieces (i o o u bomba o) :optimum 1440))
