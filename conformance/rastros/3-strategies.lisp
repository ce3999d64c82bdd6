;;; The computer players: RAS-8 and RAS-9.

;;; jog. No case here has more than 500 positions within its depth.

(case player-1-heads-for-a1 :clause ras-8 :says "With every score 0, player 1 moves nearest to a1."
  (expect (jog nil 3) "d4")
  (expect (jog '("d4" "e4") 1) "d3"))

(case player-2-heads-for-h8 :clause ras-8 :says "With every score 0, player 2 moves nearest to h8."
  (expect (jog '("f4") 2) "g5"))

(case last-of-the-nearest :clause ras-8 :says "Of moves equally near the goal, the last is played."
  (expect (jog '("d4") 2) "d5"))

(case takes-its-goal :clause ras-8 :says "A move onto the mover's goal scores 1."
  (expect (jog '("d4" "c3" "c2" "b2") 1) "a1")
  (expect (jog '("f6" "f7" "g7") 1) "h8"))

(case traps-the-opponent :clause ras-8 :says "A move that leaves the opponent stuck scores 1, even at depth 1."
  (expect (jog '("d6" "c7" "b8" "b7" "a7") 1) "a8"))

(case first-of-the-best :clause ras-8
  :says "When some move loses, the first move that scores 0 is played, and not the nearest."
  (expect (jog '("d4" "c3" "b2") 1) "b1"))

(case first-win-not-quickest :clause ras-8 :says "A win in three moves is as good as a win in one."
  (expect (jog '("f4" "f5" "g6" "h6" "g7") 3) "h7"))

(case nothing-past-the-depth :clause ras-8 :says "A win or a loss one move past the depth is not seen."
  (expect (jog '("f4" "f5" "g6" "h6" "g7") 2) "h8")
  (expect (jog '("f6" "f5" "g6" "g7") 3) "h6"))

(case loss-on-the-last-move :clause ras-8 :says "A game that ends on the last move of the depth counts."
  (expect (jog '("f6" "f5" "g6" "g7") 4) "f7"))

(case win-at-depth-8 :clause ras-8 :says "At depth 8, the first forced win is played."
  (expect (jog '("f4" "g3" "g4" "g5" "g6" "f5" "f6" "e6" "e7" "f7" "f8" "g7" "h7") 8) "g8"))

(case eighth-move-decides :clause ras-8 :says "Depth 8 sees an end that depth 7 does not."
  (setf game '("e4" "e3" "f2" "e2" "d2" "c2" "b1" "a2" "a3" "a4" "a5" "a6" "a7"
               "b8" "c8" "d8" "e8" "f7" "e6" "d6" "c6" "b6" "b5" "c5" "d5"))
  (expect (jog (copy-list game) 7) "d4")
  (expect (jog (copy-list game) 8) "c4"))

(case every-move-loses :clause ras-8 :says "When every move loses, the first is played."
  (expect (jog '("f5" "f6" "e7" "e8" "f7" "g6" "h5" "g5" "h6" "g7") 8) "h7"))

(case jog-after-the-end :clause ras-8 :says "jog has no move in a game that is over."
  (expect (jog '("d4" "c3" "b2" "a1") 2) nil)
  (expect (jog '("d6" "c7" "b8" "b7" "a7" "a8") 8) nil))

;;; jog2

(case jog2-counts-from-0 :clause ras-9 :says "k is an index into the legal moves, from 0."
  (expect (jog2 nil 0) "d4")
  (expect (jog2 nil 7) "f6"))

(case jog2-wraps :clause ras-9 :says "k is taken modulo the number of legal moves."
  (expect (jog2 nil 11) "d5")
  (expect (jog2 '("d4" "e4") 6) "d3")
  (expect (jog2 '("d6" "c7" "b8" "a8") 1000001) "b7"))

(case jog2-after-the-end :clause ras-9 :says "jog2 has no move in a game that is over."
  (expect (jog2 '("f6" "g7" "h8") 0) nil)
  (expect (jog2 '("d6" "c7" "b8" "b7" "a7" "a8") 3) nil))
