;;; procura-best: PRO-5. Five games, easiest first.
;;;
;;; A plan is replayed on the reference, and earns its share of the optimum: the
;;; most points that any plan wins, found by trying them all.

(case best-of-one-piece :clause pro-5
  :says "With one piece, the plan is the move that scores most."
  (expect-plan (procura-best (grid "##..##.###"
                                   "##.#######"
                                   "##.#######")
                             (list 'j))
               :board ("##..##.###"
                       "##.#######"
                       "##.#######")
               :pieces (j) :optimum 300))

(case best-resists-greed :clause pro-5
  :says "Two rows with the first piece are worth less than four with the second."
  (expect-plan (procura-best (grid 4 "######.###")
                             (list 'l 'i))
               :board (4 "######.###")
               :pieces (l i) :optimum 800))

(case best-on-nearly-lost-board :clause pro-5
  :says "On a stack that reaches row 16, the plan must score to survive."
  (expect-plan (procura-best (grid    "#........#"
                                      "###..#####"
                                      "####.#####"
                                   14 ".#########")
                             (list 's 't 'l))
               :board (   "#........#"
                          "###..#####"
                          "####.#####"
                       14 ".#########")
               :pieces (s t l) :optimum 300))

(case best-with-few-points :clause pro-5
  :says "The plan places every piece, even when few points can be won."
  (expect-plan (procura-best (grid "#........."
                                   "##.....#.."
                                   "#.##.#.###")
                             (list 'o 'o 's 'o))
               :board ("#........."
                       "##.....#.."
                       "#.##.#.###")
               :pieces (o o s o) :optimum 100))

(case best-of-six-pieces :clause pro-5
  :says "With six pieces, the plan is found within the time limit."
  (expect-plan (procura-best (grid "##....#..."
                                   "###..###.."
                                   "####.####."
                                   "#########."
                                   "#########.")
                             (list 't 'o 'z 'j 'l 'i))
               :board ("##....#..."
                       "###..###.."
                       "####.####."
                       "#########."
                       "#########.")
               :pieces (t o z j l i) :optimum 900))
