;;; QUALIDADE sleeps once there are points, which uses no CPU time.

(defun qualidade (state)
  (when (plusp (estado-pontos state))
    (sleep 1000))
  0)
