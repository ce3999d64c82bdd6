;;; QUALIDADE recurses without end once there are points.

(defun qualidade (state)
  (if (plusp (estado-pontos state))
      (1+ (qualidade state))
      0))
