;;; QUALIDADE never returns once there are points.

(defun qualidade (state)
  (when (plusp (estado-pontos state))
    (loop))
  0)
