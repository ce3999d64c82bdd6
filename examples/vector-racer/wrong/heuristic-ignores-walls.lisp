;;; compute-heuristic: it measures straight to the finish, through any wall.

(defun king-distance (a b)
  (max (abs (- (first a) (first b))) (abs (- (second a) (second b)))))

(defun compute-heuristic (state)
  (let ((pos (state-pos state))
        (track (state-track state)))
    (if (isObstaclep pos track)
        most-positive-fixnum
        (loop for end in (track-endpositions track)
              minimize (king-distance pos end)))))
