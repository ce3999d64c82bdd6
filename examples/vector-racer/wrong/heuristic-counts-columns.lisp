;;; compute-heuristic: it counts the columns to the finish, and forgets the rows.

(defun compute-heuristic (state)
  (let ((pos (state-pos state))
        (track (state-track state)))
    (if (isObstaclep pos track)
        most-positive-fixnum
        (loop for end in (track-endpositions track)
              minimize (abs (- (second end) (second pos)))))))
