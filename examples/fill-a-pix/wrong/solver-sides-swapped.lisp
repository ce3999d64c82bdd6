;;; resolve-simples: it passes the width as the number of rows.

(defun resolve-simples (puzzle)
  (let ((solved (procura-retrocesso-simples (fill-a-pix->psr puzzle))))
    (and solved
         (psr->fill-a-pix solved (array-dimension puzzle 1) (array-dimension puzzle 0)))))
