;;;; What the cases are written with. A submission may change its arguments (OPEN-4), so
;;;; tracks and problems are built anew for each call.

;;; Cars and races

(defun car-at (track pos &optional (vel '(0 0)))
  (make-state :pos (copy-list pos) :vel (copy-list vel) :cost 0 :track track))

(defun estimate-at (track pos)
  "The heuristic must need no other slots."
  (compute-heuristic (make-state :pos (copy-list pos) :track track)))

(defun race (track)
  "A race for delivery 2, when there is no heuristic yet."
  (make-problem :initial-state (car-at track (track-startpos track))
                :fn-nextStates #'nextStates
                :fn-isGoal #'isGoalp))

(defun guided-race (track)
  (let ((problem (race track)))
    (setf (problem-fn-h problem) #'compute-heuristic)
    problem))

;;; Invented problems. Their places are numbered from 1, where the search starts, and each
;;; link is (FROM TO COST).

(defconstant +places+ 7)

(defun corridor ()
  "A real track with a cell for each place (OPEN-9). Its finish is none of them."
  (parse-track '("XXXXXXXXXX"
                 "XS000000EX"
                 "XXXXXXXXXX")))

(defun place-of (state)
  (second (state-pos state)))

(defun follow-links (links state)
  (loop for (from to cost) in links
        when (= from (place-of state))
          collect (make-state :pos (list 1 to) :vel (list 0 0) :action (list 0 0) :cost cost
                              :track (state-track state))))

(defun network (links goals &optional estimates)
  "ESTIMATES has h for places 1, 2 and so on. It is 0 for the rest."
  (make-problem :initial-state (car-at (corridor) '(1 1))
                :fn-nextStates (lambda (state) (follow-links links state))
                :fn-isGoal (lambda (state) (if (member (place-of state) goals) t nil))
                :fn-h (lambda (state) (or (nth (1- (place-of state)) estimates) 0))))

(defun places-expanded (search problem)
  "The places whose successors SEARCH asks for, each once."
  (let ((expand (problem-fn-nextStates problem))
        (places '()))
    (setf (problem-fn-nextStates problem)
          (lambda (state)
            (pushnew (place-of state) places)
            (funcall expand state)))
    (funcall search problem)
    (reverse places)))

;;; Showing results

(defun summary (state)
  "The slots that PRO-1 compares."
  (if (state-p state)
      (list (state-pos state) (state-vel state) (state-action state) (state-cost state))
      :not-a-state))

(defun summaries (result)
  (if (listp result) (mapcar #'summary result) result))

(defun track-rows (track)
  "The lines of a file that would give TRACK."
  (flet ((mark (pos cell)
           (cond ((null cell) #\X)
                 ((equal pos (track-startpos track)) #\S)
                 ((member pos (track-endpositions track) :test #'equal) #\E)
                 (t #\0))))
    (and (track-p track)
         (loop for cells in (track-env track)
               for row from 0
               collect (coerce (loop for cell in cells
                                     for column from 0
                                     collect (mark (list row column) cell))
                               'string)))))

(defun draw-track (value)
  "Pictures a track, or its lines."
  (let ((rows (or (track-rows value) value)))
    (and (consp rows)
         (every #'stringp rows)
         (loop for line in rows collect (substitute #\# #\X (substitute #\. #\0 line))))))

;;; Judges. They run beside the model, and take a path as its summaries.

(defun solves-p (path problem)
  "Whether PATH starts at the initial state, moves legally, and ends at its first goal."
  (labels ((replay (path choices)
             (let ((state (find (first path) choices :key #'summary :test #'equal)))
               (cond ((null state) nil)
                     ((goal-p problem state) (null (rest path)))
                     (t (replay (rest path) (successors problem state)))))))
    (and (consp path) (replay path (list (problem-initial-state problem))))))

(defun solves-within-p (path problem moves)
  (and (solves-p path problem) (<= (length (rest path)) moves)))

(defun path-cost (path)
  (reduce #'+ path :key #'fourth))

(defun reaches-further-p (problem limit)
  "Whether some state takes more than LIMIT moves to reach."
  (let* ((edge (list (problem-initial-state problem)))
         (seen (mapcar #'state-key edge)))
    (flet ((new-successors (state)
             (loop for next in (successors problem state)
                   unless (member (state-key next) seen :test #'equal)
                     do (push (state-key next) seen)
                     and collect next)))
      (dotimes (moves (1+ limit) edge)
        (setf edge (loop for state in edge append (new-successors state)))))))

(defun right-for-limit-p (result problem limit)
  (case (limdepthfirstsearch problem limit)
    ((nil) (null result))
    ;; The model says :CORTE wherever it may, and NIL is sometimes right as well (OPEN-7).
    (:corte (or (eq result :corte) (and (null result) (not (reaches-further-p problem limit)))))
    (otherwise (solves-within-p result problem limit))))

(defun shortest-p (result problem)
  (let ((best (iterlimdepthfirstsearch problem)))
    (if best (solves-within-p result problem (length (rest best))) (null result))))

(defun least-cost (problem)
  "What a cheapest path costs, or NIL when there is no path."
  (let ((best (best-search problem)))
    (and best (path-cost (summaries best)))))

(defun cheapest-p (path problem)
  (and (solves-p path problem) (= (path-cost path) (least-cost problem))))

(defun promising-places (links goals estimates)
  "Those whose least g + h is within the cost of a cheapest path."
  (loop with least = (least-cost (network links goals))
        for place from 1
        for h in estimates
        for g = (least-cost (network links (list place)))
        when (and g (<= (+ g h) least))
          collect place))

(defun quality (path problem)
  "NIL for an illegal path. With the finish priced as any other move, a path that costs twice the
least earns half."
  (flet ((price (cost) (+ cost 101)))
    (and (solves-p path problem)
         (/ (price (least-cost problem)) (price (path-cost path))))))

;;; Generators

(defun pick-pair (most)
  "Two integers from -MOST to MOST, which shrink towards 0."
  (loop repeat 2 collect (* (pick 0 most) (pick-one '(1 -1)))))

(defun pick-cell (marks rows)
  "A position in ROWS that has one of the characters in MARKS."
  (pick-one (loop for mark across marks append (cells-marked mark rows))))

(defun mark-cell (rows pos mark)
  (setf (char (nth (first pos) rows) (second pos)) mark))

(defun open-field (height width)
  "The lines of a rectangle of road, with a wall all round."
  (loop for row to (1+ height)
        for line = (make-string (+ width 2) :initial-element #\X)
        collect (if (<= 1 row height) (fill line #\0 :start 1 :end (1+ width)) line)))

(defun pick-wall (rows)
  "The cells of a straight wall. Scattered obstacles would seldom force a detour."
  (let ((start (pick-cell "0" rows))
        (direction (pick-one '((1 0) (0 1) (1 1)))))
    (loop for pos = start then (add-pairs pos direction)
          repeat (pick 1 4)
          collect pos)))

(defun wall-off-islands (rows)
  "Leaves no road that is cut off from the finish (OPEN-5)."
  (let ((steps (steps-to-finish (parse-track rows))))
    (dolist (pos (cells-marked #\0 rows) rows)
      (unless (gethash pos steps)
        (mark-cell rows pos #\X)))))

(defun pick-track (&key (height 5) (width 8))
  "The lines of a track with at most this much road."
  (let* ((rows (open-field (pick 1 height) (pick 2 width)))
         (walls (reduce #'append (pick-list (lambda () (pick-wall rows)) :max 4))))
    (dolist (pos (intersection (cells-marked #\0 rows) walls :test #'equal))
      (mark-cell rows pos #\X))
    (dolist (pos (pick-list (lambda () (pick-cell "0" rows)) :min 1 :max 3))
      (mark-cell rows pos #\E))
    (mark-cell rows (pick-cell "0" (wall-off-islands rows)) #\S)
    rows))

(defun pick-track-if (test)
  "The lines of a track that passes TEST."
  (let ((rows (pick-track)))
    (assume (funcall test (parse-track rows)))
    rows))

(defun pick-crash (rows pos action)
  "A velocity at which ACTION takes a car at POS off the road."
  (let ((vel (pick-pair 3)))
    (assume (isObstaclep (mapcar #'+ pos vel action) (parse-track rows)))
    vel))

(defun pick-detour (rows)
  "A road cell that walls keep further from the finish than it looks."
  (let* ((track (parse-track rows))
         (steps (steps-to-finish track)))
    (flet ((looks-nearer-p (pos)
             (loop for end in (track-endpositions track)
                   thereis (every (lambda (a b) (< (abs (- a b)) (gethash pos steps))) pos end))))
      (pick-one (remove-if-not #'looks-nearer-p (cells-marked #\0 rows))))))

(defun pick-links (&optional (at-least 0))
  "Mostly short hops forwards, so that paths are long and often meet. A few links go back.
Repeats count towards AT-LEAST and are then dropped, so it does not hinder shrinking."
  (flet ((pick-link ()
           (let* ((from (pick 1 (1- +places+)))
                  (to (+ from (pick-one '(1 2 1 2 3 -1 0)))))
             (list from (max 1 (min to +places+)) (pick 1 (* 4 (max 1 (- to from))))))))
    (remove-duplicates (pick-list #'pick-link :min at-least :max (+ at-least 16))
                       :key #'butlast :test #'equal)))

(defun pick-goals ()
  (remove-duplicates (pick-list (lambda () (pick 2 +places+)) :min 1 :max 2)))

(defun pick-goals-if (test links)
  "Goals that make LINKS a problem that passes TEST."
  (let ((goals (pick-goals)))
    (assume (funcall test (network links goals)))
    goals))

(defun pick-estimates (links goals)
  "Any estimates, lowered until they are consistent (PRO-7)."
  (let ((estimates (loop for place from 1 to +places+
                         collect (if (member place goals) 0 (pick 0 8)))))
    (dotimes (pass +places+ estimates)
      (loop for (from to cost) in links
            do (setf (nth (1- from) estimates)
                     (min (nth (1- from) estimates) (+ cost (nth (1- to) estimates))))))))

;;; Keeping generated problems within reach of the plainest correct search (OPEN-8, OPEN-10)

(defun shallow-p (problem)
  "Whether deepening ends by depth 5, with a path or without."
  (not (eq (limdepthfirstsearch problem 5) :corte)))

(defun short-race-p (track)
  "Whether the race takes two or three moves."
  (and (eq (limdepthfirstsearch (race track) 1) :corte)
       (consp (limdepthfirstsearch (race track) 3))))

(defun quick-p (problem)
  "Whether an A* that skips nothing ends in 40 expansions. Other ties than ours may take more."
  (let ((frontier (list (list 0 0 (problem-initial-state problem)))))
    (loop for (nil g state) = (pop frontier)
          repeat 40
          thereis (or (null state) (goal-p problem state))
          do (dolist (next (successors problem state))
               (let* ((g (+ g (state-cost next)))
                      (entry (list (+ g (funcall (problem-fn-h problem) next)) g next)))
                 (setf frontier (merge 'list frontier (list entry) #'< :key #'first)))))))

(defun quick-race-p (track)
  "Whether the race is quick for A*, though the finish is some way off."
  (and (> (estimate-at track (track-startpos track)) 3)
       (quick-p (guided-race track))))

(defun long-but-quick-p (problem)
  "Whether there is a cheapest path of several moves, so that a search has room to go wrong."
  (and (> (length (best-search problem)) 2) (quick-p problem)))
