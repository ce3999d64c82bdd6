;;; QUALIDADE enters the debugger once there are points.

(defun qualidade (state)
  (when (plusp (estado-pontos state))
    (break))
  (- (estado-pontos state)))
