;;; QUALIDADE prints without end once there are points.

(defun qualidade (state)
  (when (plusp (estado-pontos state))
    (loop (print state) (print state *error-output*)))
  0)
