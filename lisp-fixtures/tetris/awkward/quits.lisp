;;; QUALIDADE ends the Lisp once there are points.

(defun qualidade (state)
  (when (plusp (estado-pontos state))
    (quit))
  0)
