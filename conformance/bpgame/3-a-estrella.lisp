;;; heuristica and ruta-a-estrella: BPG-6 to BPG-8.

;;; heuristica

(case h-at-the-goal :clause bpg-6 :says "h is 0 at the goal."
  (expect (heuristica '(3 13) '(3 13)) 0))

(case h-straight :clause bpg-6 :says "Along a row or a column, h is 10 a cell."
  (expect (heuristica '(3 0) '(3 13)) 130)
  (expect (heuristica '(8 2) '(5 2)) 30))

(case h-diagonal :clause bpg-6 :says "Along a diagonal, h is 14 a cell."
  (expect (heuristica '(0 5) '(3 2)) 42))

(case h-mixed :clause bpg-6 :says "The greater distance counts 10 and the lesser 4, whichever is which."
  (expect (heuristica '(4 7) '(3 13)) 64)
  (expect (heuristica '(0 3) '(7 1)) 78))

;;; ruta-a-estrella

(case step-costs :clause bpg-6 :says "A straight step costs 10, and a diagonal one 14."
  (expect (ruta-a-estrella (field "111") '(0 2) '(0 0)) (20 ((0 2) (0 1) (0 0))))
  (expect (ruta-a-estrella (field "1" "1") '(0 0) '(1 0)) (10 ((0 0) (1 0))))
  (expect (ruta-a-estrella (field "11" "11") '(1 0) '(0 1)) (14 ((1 0) (0 1)))))

(case between-two-obstacles :clause bpg-6 :says "A diagonal step may pass between two obstacles."
  (expect (ruta-a-estrella (field "10" "01") '(0 0) '(1 1)) (14 ((0 0) (1 1)))))

(case least-row-first :clause bpg-7 :says "Of open cells with the same f, the one in the least row is closed."
  (expect (ruta-a-estrella (pitch) '(4 7) '(3 13))
          (64 ((4 7) (3 8) (3 9) (3 10) (3 11) (3 12) (3 13)))))

(case row-before-column :clause bpg-7 :says "The row breaks a tie before the column does."
  (expect (ruta-a-estrella (field "111" "101" "111") '(0 0) '(2 2))
          (34 ((0 0) (0 1) (1 2) (2 2)))))

(case least-column-next :clause bpg-7 :says "With the same f and row, the least column is closed."
  (expect (ruta-a-estrella (field "111" "101" "111") '(0 1) '(2 1)) (28 ((0 1) (1 0) (2 1)))))

(case first-parent-stays :clause bpg-7 :says "A second way of the same cost does not change a cell's parent."
  (expect (ruta-a-estrella (field "111" "111") '(0 0) '(1 2)) (24 ((0 0) (0 1) (1 2)))))

(case cheaper-parent-takes-over :clause bpg-7 :says "An open cell takes a new parent for a smaller g."
  (expect (ruta-a-estrella (field "1011" "1111") '(1 3) '(0 0)) (34 ((1 3) (1 2) (1 1) (0 0)))))

(case a-star-among-thirty-obstacles :clause bpg-7 :says "The route is the cheapest, among obstacles too."
  (expect (ruta-a-estrella (field "10111100111010"
                                  "10101111110101"
                                  "00111111110111"
                                  "11011010011101"
                                  "10101111101111"
                                  "11111111110011"
                                  "01100101010111"
                                  "10111111111111"
                                  "11111111110111")
                           '(4 7) '(3 13))
          (72 ((4 7) (4 8) (3 9) (3 10) (3 11) (2 12) (3 13)))))

(case a-star-with-no-route :clause bpg-8 :says "There is no route through a wall."
  (expect (ruta-a-estrella (field "101" "101" "101") '(0 0) '(2 2)) nil))

(case a-star-on-an-obstacle :clause bpg-8 :says "There is no route from an obstacle, or to one."
  (expect (ruta-a-estrella (field "011") '(0 0) '(0 2)) nil)
  (expect (ruta-a-estrella (field "110") '(0 0) '(0 2)) nil)
  (expect (ruta-a-estrella (field "101") '(0 1) '(0 1)) nil))

(case a-star-already-there :clause bpg-8 :says "A free cell is reached from itself with no step."
  (expect (ruta-a-estrella (field "11" "11") '(1 0) '(1 0)) (0 ((1 0)))))

(case a-star-outside :clause bpg-8 :says "An end outside the field is an error."
  (expect-error (ruta-a-estrella (field "111" "111") '(0 0) '(2 0)))
  (expect-error (ruta-a-estrella (field "111" "111") '(0 3) '(0 0)))
  (expect-error (ruta-a-estrella (field "111" "111") '(0 0) '(0 -1))))
