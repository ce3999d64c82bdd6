;;; tirar: BPG-2 and BPG-9.

(case a-cell-for-each-unit :clause bpg-9 :says "The ball goes one cell for each unit of strength."
  (expect (tirar (pitch) '(4 7) '(0 1) 1) ((4 8) nil))
  (expect (tirar (pitch) '(4 7) '(-1 0) 3) ((1 7) nil))
  (expect (tirar (pitch) '(4 7) '(1 -1) 2) ((6 5) nil)))

(case stops-short-of-an-obstacle :clause bpg-9 :says "The ball stops in front of an obstacle."
  (expect (tirar (pitch '(6 6) '(4 5) '(5 8) '(5 7)) '(4 7) '(0 -1) 5) ((4 6) nil)))

(case blocked-at-once :clause bpg-9 :says "A ball against an obstacle does not move."
  (expect (tirar (pitch '(5 7)) '(4 7) '(1 0) 3) ((4 7) nil)))

(case stops-at-the-border :clause bpg-9 :says "The ball stops at the border, and does not slide along it."
  (expect (tirar (pitch) '(4 7) '(0 1) 20) ((4 13) nil))
  (expect (tirar (pitch) '(4 7) '(1 0) 20) ((8 7) nil))
  (expect (tirar (pitch) '(4 7) '(-1 -1) 20) ((0 3) nil)))

(case goal-for-player-1 :clause bpg-2 :says "Player 1 scores on (3 13)."
  (expect (tirar (pitch '(6 6) '(4 5) '(5 8) '(5 7)) '(3 10) '(0 1) 9) ((3 13) 1)))

(case goal-for-player-2 :clause bpg-2 :says "Player 2 scores on (3 0)."
  (expect (tirar (pitch) '(5 2) '(-1 -1) 4) ((3 0) 2)))

(case goal-with-the-last-unit :clause bpg-9 :says "A ball that just reaches a goal scores, and one that falls short does not."
  (expect (tirar (pitch) '(3 10) '(0 1) 3) ((3 13) 1))
  (expect (tirar (pitch) '(3 10) '(0 1) 2) ((3 12) nil)))

(case goal-stops-the-ball :clause bpg-9 :says "A ball that enters a goal stops there, with strength to spare."
  (expect (tirar (pitch) '(0 13) '(1 0) 8) ((3 13) 1))
  (expect (tirar (pitch) '(5 0) '(-1 0) 4) ((3 0) 2)))
