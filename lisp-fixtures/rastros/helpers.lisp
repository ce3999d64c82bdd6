;;;; Functions that the Rastros cases use.

(defun text (&rest lines)
  "LINES as one string, with a newline after each."
  (apply #'concatenate 'string (mapcar (lambda (line) (format nil "~A~%" line)) lines)))

(defun crlf (text)
  "TEXT as Windows saves it."
  (coerce (mapcan (lambda (it) (if (char= it #\Newline) (list (code-char 13) it) (list it)))
                  (coerce text 'list))
          'string))

(defun lines (text)
  "The lines of TEXT, and then :NO-FINAL-NEWLINE if the last one lacks it."
  (let ((end (and (stringp text) (position #\Newline text))))
    (cond (end (cons (subseq text 0 end) (lines (subseq text (1+ end)))))
          ((not (stringp text)) (list :not-a-string text))
          ((string= text "") nil)
          (t (list text :no-final-newline)))))

(defun openings (count &optional game)
  "In how many ways COUNT more moves can follow GAME."
  (let ((moves (jogadas-possiveis (copy-list game))))
    (if (= count 1)
        (length moves)
        (reduce #'+ (mapcar (lambda (move) (openings (1- count) (append game (list move))))
                            moves)))))
