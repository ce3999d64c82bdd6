;;; QUALIDADE wears out: it is right for its first thirty calls in a process.

(let ((calls 0))
  (defun qualidade (state)
    (when (> (incf calls) 30)
      (error "worn out"))
    (- (estado-pontos state))))
