;;; QUALIDADE takes all the memory once there are points.

(defun qualidade (state)
  (when (plusp (estado-pontos state))
    (loop collect (make-array 16000000)))
  0)
