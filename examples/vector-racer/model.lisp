;;;; Vector Racer: the model solution.

;;; Moves

(defconstant +step-cost+ 1)
(defconstant +crash-cost+ 20)
(defconstant +finish-cost+ -100)

(defun add-pairs (a b)
  (list (+ (first a) (first b)) (+ (second a) (second b))))

(defun road-p (pos track)
  "False beyond the grid too, where a student's ISOBSTACLEP need not work."
  (let ((row (first pos)) (column (second pos)))
    (and (>= row 0) (>= column 0) (nth column (nth row (track-env track))))))

(defun finish-p (pos track)
  (member pos (track-endpositions track) :test #'equal))

(defun isObstaclep (pos track)
  (not (road-p pos track)))

(defun isGoalp (state)
  (if (finish-p (state-pos state) (state-track state)) t nil))

(defun nextState (state action)
  (let* ((track (state-track state))
         (vel (add-pairs (state-vel state) action))
         (pos (add-pairs (state-pos state) vel)))
    (flet ((arrive (pos vel cost)
             (make-state :pos pos :vel vel :action action :cost cost :track track)))
      (cond ((not (road-p pos track)) (arrive (state-pos state) (list 0 0) +crash-cost+))
            ((finish-p pos track) (arrive pos vel +finish-cost+))
            (t (arrive pos vel +step-cost+))))))

(defun nextStates (state)
  (loop for action in (reverse (possible-actions))
        collect (nextState state action)))

;;; The heuristic

(defun steps-to-finish (track)
  "A table of the road cells that lead to the finish, flooded outwards from it."
  (let ((table (make-hash-table :test #'equal))
        (directions (possible-actions)))
    (labels ((flood (cells steps)
               (let ((edge '()))
                 (dolist (pos cells)
                   (when (and (road-p pos track) (not (gethash pos table)))
                     (setf (gethash pos table) steps)
                     (dolist (direction directions)
                       (push (add-pairs pos direction) edge))))
                 (if edge (flood edge (1+ steps)) table))))
      (flood (track-endpositions track) 0))))

(defun compute-heuristic (state)
  (values (gethash (state-pos state) (steps-to-finish (state-track state)) most-positive-fixnum)))

;;; Depth-first searches

(defun goal-p (problem state)
  (funcall (problem-fn-isGoal problem) state))

(defun successors (problem state)
  (funcall (problem-fn-nextStates problem) state))

(defun path-from (state problem limit)
  "A path of at most LIMIT moves from STATE to a goal, or else :CORTE or NIL."
  (cond ((goal-p problem state) (list state))
        ((zerop limit) :corte)
        (t (let ((failure nil))
             (dolist (next (successors problem state) failure)
               (let ((result (path-from next problem (1- limit))))
                 (cond ((consp result) (return (cons state result)))
                       ((eq result :corte) (setf failure :corte)))))))))

(defun limdepthfirstsearch (problem limit)
  (path-from (problem-initial-state problem) problem limit))

(defun iterlimdepthfirstsearch (problem)
  (loop for limit from 0
        for result = (limdepthfirstsearch problem limit)
        unless (eq result :corte)
          return result))

;;; Best-first searches

(defstruct route
  states        ; the latest first
  g
  f)

(defun state-key (state)
  (append (state-pos state) (state-vel state)))

(defun enqueue (route frontier)
  "MERGE is stable, so the newest route goes ahead of its equals."
  (merge 'list (list route) frontier #'< :key #'route-f))

(defun best-first (problem heuristic)
  (let ((frontier '())
        (cheapest (make-hash-table :test #'equal)))
    (flet ((offer (state before g)
             (when (< g (gethash (state-key state) cheapest most-positive-fixnum))
               (setf (gethash (state-key state) cheapest) g)
               (let ((f (+ g (funcall heuristic state))))
                 (setf frontier
                       (enqueue (make-route :states (cons state before) :g g :f f) frontier))))))
      (offer (problem-initial-state problem) '() 0)
      (loop while frontier
            do (let* ((route (pop frontier))
                      (states (route-states route)))
                 (when (goal-p problem (first states))
                   (return (reverse states)))
                 (dolist (next (successors problem (first states)))
                   (offer next states (+ (route-g route) (state-cost next)))))))))

(defun a* (problem)
  (best-first problem (problem-fn-h problem)))

(defun best-search (problem)
  "The heuristic can overestimate, so this does without. Every path earns the finish's bonus
exactly once, so the first to reach it is a cheapest one."
  (best-first problem (constantly 0)))
