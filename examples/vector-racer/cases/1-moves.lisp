;;;; Moves. No car starts from an obstacle or from the finish (OPEN-2).

;;; isObstaclep

(case walls-are-obstacles :clause mov-1 :says "Each X is an obstacle, and the row comes first."
  (expect (isObstaclep (list 0 0) (loadtrack "sprint.txt")) t)
  (expect (isObstaclep (list 3 2) (loadtrack "sprint.txt")) t)
  (expect (isObstaclep (list 2 3) (loadtrack "sprint.txt")) nil)
  (expect (isObstaclep (list 4 11) (loadtrack "sprint.txt")) t))

(case all-else-is-road :clause mov-1 :says "The start, the finish and any cell but NIL are road."
  (setf rows '("XXXXX"
               "XS~EX"
               "XXXXX"))
  (expect (isObstaclep (list 1 1) (parse-track rows)) nil)
  (expect (isObstaclep (list 1 2) (parse-track rows)) nil)
  (expect (isObstaclep (list 1 3) (parse-track rows)) nil))

(check any-cell :clause mov-1 :says "The answer is T on an obstacle, and NIL on road." :trials 20
  :given ((rows (pick-track)) (cell (pick-cell "0XSE" rows)))
  (expect (isObstaclep cell (parse-track rows))))

;;; isGoalp

(case every-finish-cell :clause mov-2 :says "Each finish cell is a goal, at any velocity."
  (expect (isGoalp (car-at (loadtrack "sprint.txt") '(1 10))) t)
  (expect (isGoalp (car-at (loadtrack "sprint.txt") '(2 10) '(1 3))) t))

(case short-of-the-finish :clause mov-2 :says "A car that is about to finish is not at a goal."
  (expect (isGoalp (car-at (loadtrack "sprint.txt") '(1 9) '(0 1))) nil)
  (expect (isGoalp (car-at (loadtrack "hairpin.txt") '(1 2))) nil))

(check any-car :clause mov-2 :says "The answer is T on a finish cell, and NIL elsewhere." :trials 20
  :given ((rows (pick-track :height 3 :width 4))
          (cell (pick-cell "ES0" rows))
          (velocity (pick-pair 3)))
  (expect (isGoalp (car-at (parse-track rows) cell velocity))))

;;; nextState

(case accelerates-then-moves :clause mov-3 :says "The car moves by its new velocity, at cost 1."
  (setf next (nextState (car-at (loadtrack "sprint.txt") '(1 2) '(0 2)) (list 1 1)))
  (expect (summary next) ((2 5) (1 3) (1 1) 1))
  (expect (track-p (state-track next)) t))

(case finishes :clause mov-3 :says "Landing on the finish costs -100, and does not stop the car."
  (setf next (nextState (car-at (loadtrack "sprint.txt") '(2 7) '(0 2)) (list -1 1)))
  (expect (summary next) ((1 10) (-1 3) (-1 1) -100)))

(case jumps :clause mov-3 :says "A car can jump over a wall, and over the finish."
  (setf rows '("XXXXXX"
               "XSXE0X"
               "XXXXXX"))
  (setf next (nextState (car-at (parse-track rows) '(1 1) '(0 3)) (list 0 0)))
  (expect (summary next) ((1 4) (0 3) (0 0) 1)))

(case hits-a-wall :clause mov-4 :says "A crash stops the car where it was, at cost 20."
  (setf next (nextState (car-at (loadtrack "sprint.txt") '(1 4) '(0 1)) (list 0 1)))
  (expect (summary next) ((1 4) (0 0) (0 1) 20))
  (expect (track-p (state-track next)) t))

(case leaves-the-grid :clause mov-4 :says "Leaving the grid on any side is a crash."
  (expect (summary (nextState (car-at (loadtrack "sprint.txt") '(1 3) '(-1 0)) (list -1 0)))
          ((1 3) (0 0) (-1 0) 20))
  (expect (summary (nextState (car-at (loadtrack "sprint.txt") '(2 1) '(0 -1)) (list 0 -1)))
          ((2 1) (0 0) (0 -1) 20))
  (expect (summary (nextState (car-at (loadtrack "sprint.txt") '(3 4) '(1 0)) (list 1 0)))
          ((3 4) (0 0) (1 0) 20))
  (expect (summary (nextState (car-at (loadtrack "sprint.txt") '(1 9) '(0 2)) (list 0 1)))
          ((1 9) (0 0) (0 1) 20)))

(check any-landing :clause mov-3 :says "A move onto road gives the new position and velocity."
  :trials 25
  :given ((rows (pick-track))
          (cell (pick-cell "S0" rows))
          (thrust (pick-pair 1))
          (velocity (mapcar #'- (pick-cell "SE0" rows) cell thrust)))
  (setf next (nextState (car-at (parse-track rows) cell velocity) thrust))
  (expect (summary next))
  (expect (track-rows (state-track next))))

(check any-crash :clause mov-4 :says "A move that misses the road is a crash." :trials 25
  :given ((rows (pick-track))
          (cell (pick-cell "S0" rows))
          (thrust (pick-pair 1))
          (velocity (pick-crash rows cell thrust)))
  (setf next (nextState (car-at (parse-track rows) cell velocity) thrust))
  (expect (summary next))
  (expect (track-rows (state-track next))))

;;; nextStates

(case nine-results :clause mov-5 :says "Each action has a result, even when several crash alike."
  (setf results (nextStates (car-at (loadtrack "sprint.txt") '(1 1))))
  (expect (length results) 9)
  (expect (count 20 results :key #'state-cost) 5)
  (expect (every #'track-p (mapcar #'state-track results)) t))

(case reverse-order :clause mov-5 :says "The order is the reverse of (possible-actions)."
  (expect (mapcar #'state-action (nextStates (car-at (loadtrack "sprint.txt") '(2 4))))
          ((-1 -1) (1 1) (-1 1) (1 -1) (0 -1) (-1 0) (1 0) (0 1) (0 0))))

(check any-successors :clause mov-5 :says "The results are those of nextState." :trials 20
  :given ((rows (pick-track)) (cell (pick-cell "S0" rows)) (velocity (pick-pair 2)))
  (expect (summaries (nextStates (car-at (parse-track rows) cell velocity)))))
