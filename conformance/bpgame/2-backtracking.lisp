;;; ruta-backtracking: BPG-5 and BPG-8.

(case four-letters :clause bpg-5 :says "U goes to a lower row, and L to a lower column."
  (expect (ruta-backtracking (field "1" "1") '(1 0) '(0 0)) "U")
  (expect (ruta-backtracking (field "11") '(0 1) '(0 0)) "L")
  (expect (ruta-backtracking (field "11") '(0 0) '(0 1)) "R")
  (expect (ruta-backtracking (field "1" "1") '(0 0) '(1 0)) "D"))

(case across-the-empty-field :clause bpg-5 :says "Of the shortest routes, the one that goes up first is chosen."
  (expect (ruta-backtracking (pitch) '(4 7) '(3 0)) "ULLLLLLL"))

(case round-an-obstacle :clause bpg-5 :says "R comes before D."
  (expect (ruta-backtracking (field "111" "101" "111") '(0 0) '(2 2)) "RRDD"))

(case order-of-letters :clause bpg-5 :says "Between routes of one length, U < L < R < D."
  (expect (ruta-backtracking (field "111" "101" "111") '(2 0) '(0 2)) "UURR")
  (expect (ruta-backtracking (field "111" "101" "111") '(0 2) '(2 0)) "LLDD")
  (expect (ruta-backtracking (field "111" "101" "111") '(0 1) '(2 1)) "LDDR")
  (expect (ruta-backtracking (field "111" "101" "111") '(1 0) '(1 2)) "URRD"))

(case shortest-not-first :clause bpg-5 :says "The route is the shortest, and not the first that is found."
  (expect (ruta-backtracking (field "111" "101" "111") '(1 0) '(2 1)) "DR"))

(case no-diagonals :clause bpg-5 :says "Backtracking takes no diagonal step."
  (expect (ruta-backtracking (field "10" "01") '(0 0) '(1 1)) nil))

(case among-thirty-obstacles :clause bpg-5 :says "A route may lead away from its goal."
  (expect (ruta-backtracking (field "10111100111010"
                                    "10101111110101"
                                    "00111111110111"
                                    "11011010011101"
                                    "10101111101111"
                                    "11111111110011"
                                    "01100101010111"
                                    "10111111111111"
                                    "11111111110111")
                             '(4 7) '(3 0))
          "LLLDLLLLUU"))

(case backtracking-with-no-route :clause bpg-8 :says "There is no route through a wall."
  (expect (ruta-backtracking (field "101" "101" "101") '(0 0) '(2 2)) nil))

(case backtracking-on-an-obstacle :clause bpg-8 :says "There is no route from an obstacle, or to one."
  (expect (ruta-backtracking (field "011") '(0 0) '(0 2)) nil)
  (expect (ruta-backtracking (field "110") '(0 0) '(0 2)) nil)
  (expect (ruta-backtracking (field "101") '(0 1) '(0 1)) nil))

(case backtracking-already-there :clause bpg-8 :says "A free cell is reached from itself with no step."
  (expect (ruta-backtracking (field "11" "11") '(1 0) '(1 0)) ""))

(case backtracking-outside :clause bpg-8 :says "An end outside the field is an error."
  (expect-error (ruta-backtracking (field "111" "111") '(0 0) '(2 0)))
  (expect-error (ruta-backtracking (field "111" "111") '(0 3) '(0 0)))
  (expect-error (ruta-backtracking (field "111" "111") '(0 0) '(0 -1))))
