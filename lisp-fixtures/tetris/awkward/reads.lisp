;;; QUALIDADE waits for the keyboard once there are points.

(defun qualidade (state)
  (when (plusp (estado-pontos state))
    (read))
  0)
