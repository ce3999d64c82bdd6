;;; QUALIDADE returns a circular list once there are points.

(defun qualidade (state)
  (when (plusp (estado-pontos state))
    (let ((ring (list 1)))
      (return-from qualidade (setf (cdr ring) ring))))
  0)
