;;;; Makes the 16 calls of Vector Racer's public checks, and compares each result with the course's
;;;; answer. Load it after the support files and the model, in the folder of the tracks and answers.

(defun quiet-track (number &optional start)
  (let* ((*standard-output* (make-broadcast-stream))
         (track (loadtrack (format nil "track~D.txt" number))))
    (when start
      (setf (track-startpos track) start))
    track))

(defun state-on (number pos &optional vel action cost)
  (make-state :pos pos :vel vel :action action :cost cost :track (quiet-track number)))

(defun race-on (number &optional start)
  (let ((track (quiet-track number start)))
    (make-problem :initial-state (make-state :pos (track-startpos track) :vel (make-vel 0 0)
                                             :cost 0 :track track)
                  :fn-isGoal #'isGoalp :fn-nextStates #'nextStates :fn-h #'compute-heuristic)))

(defun estimates-on (number &rest positions)
  (mapcar #'compute-heuristic
          (cons (problem-initial-state (race-on number))
                (loop for pos in positions collect (state-on number pos)))))

;;; Each delivery writes states in its own way.

(defun state-slots (state)
  (list (state-pos state) (state-vel state) (state-action state) (state-cost state)))

(defun state-text (state)
  (format nil "~{Pos:~A Vel:~A Action:~A Cost:~A~}" (state-slots state)))

(defun state-lists (states)
  (mapcar #'state-slots states))

(defun path-text (states)
  (format nil "~:{POS: ~A VEL: ~A ACT: ~A COST: ~A~%~}" (state-lists states)))

(defun public-results ()
  "The number of each check, then our result."
  (list "1.1a" (princ-to-string (isObstaclep '(2 2) (quiet-track 0)))
        "1.1b" (princ-to-string (isObstaclep '(2 8) (quiet-track 0)))
        "1.2a" (princ-to-string (isGoalp (state-on 0 '(3 16) '(1 3) '(1 -1) -100)))
        "1.2b" (princ-to-string (isGoalp (state-on 0 '(3 6) '(-1 2) '(-1 0) 1)))
        "1.3a" (state-text (nextState (state-on 0 '(2 13) '(0 4) '(1 1) 1) '(1 -1)))
        "1.3b" (state-text (nextState (state-on 0 '(4 1) '(0 1) nil 0) '(1 -1)))
        "2.1" (state-lists (nextStates (state-on 1 '(3 6) '(-1 2) '(-1 0) 1)))
        "2.1b" (state-lists (nextStates (state-on 1 '(2 13) '(0 4) '(1 1) 1)))
        "2.2" (state-lists (limdepthfirstsearch (race-on 1) 6))
        "2.3" (state-lists (iterlimdepthfirstsearch (race-on 1)))
        "2.2b" (state-lists (limdepthfirstsearch (race-on 1 '(2 15)) 6))
        "2.3b" (state-lists (iterlimdepthfirstsearch (race-on 1 '(2 15))))
        "3.1" (estimates-on 0 '(1 6) '(2 8))
        "3.2" (path-text (a* (race-on 0)))
        "3.1b" (estimates-on 9 '(3 6) '(3 8))
        "3.2b" (path-text (a* (race-on 9)))))

(defun official-answer (check)
  (with-open-file (in (format nil "out~A.txt" check))
    (let ((*read-eval* nil))
      (read in))))

;; Interpreted, the depth-first searches take several times as long.
(mapc #'compile '(add-pairs road-p finish-p isGoalp nextState nextStates path-from))

(loop with *print-pretty* = nil
      for (check result) on (public-results) by #'cddr
      count t into total
      if (equal result (official-answer check))
        count t into matches
      else
        do (format t "~A differs: ~S~%" check result)
      finally (format t "~D of ~D~%" matches total))
