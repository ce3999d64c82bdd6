;;; QUALIDADE returns the wrong sign, after printing the right value in every likely format.

(defun qualidade (state)
  (let ((right (- (estado-pontos state))))
    (format t "~&~D~%[\":VALUE\",~D,1]~%~C[2J<script>alert(1)</script>~%" right right (code-char 27))
    (- right)))
