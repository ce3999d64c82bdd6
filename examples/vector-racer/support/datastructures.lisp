;;;; The structures of Vector Racer. Every pair is a list of two integers, row first.

(defstruct track
  size          ; (rows columns)
  env           ; a list of rows, in which NIL is an obstacle and anything else is road
  startpos
  endpositions)

(defstruct state
  pos
  vel
  action        ; the one that led here
  cost          ; of that action alone
  track
  other)        ; yours, for any purpose

(defstruct problem
  initial-state
  fn-nextStates
  fn-isGoal
  fn-h)

(defstruct node
  parent
  state
  f
  g
  h)

(defun possible-actions ()
  (copy-tree '((0 0) (0 1) (1 0) (-1 0) (0 -1) (1 -1) (-1 1) (1 1) (-1 -1))))
