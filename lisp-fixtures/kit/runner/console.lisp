;;;; Speaking to the student, in a console of any encoding.

(in-package :gabarito)

(defconstant +width+ 79)

(defvar *messages* '() "Each id, and its text with {blanks}.")
(defvar *folds* '() "Each code of a character that a console may lack, and what to show for it.")
(defvar *screen* *standard-output*)
(defvar *status-line* *error-output* "Apart from the report, so that a saved report is clean.")

(defun message (id &rest blanks)
  "The text of ID. BLANKS are keywords, each with what goes in the blank of that name."
  (destructuring-bind (opening &rest pieces) (split (second (assoc id *messages*)) #\{)
    (with-output-to-string (out)
      (write-string opening out)
      (dolist (piece pieces)
        (destructuring-bind (name after) (split piece #\})
          (format out "~D~A" (getf blanks (intern (string-upcase name) :keyword)) after))))))

(defun showable (text)
  (if (every #'standard-char-p text)
      text
      (with-output-to-string (out)
        (loop for character across text
              for code = (char-code character)
              do (princ (cond ((standard-char-p character) character)
                              ((< code 160) " ")
                              ((console-shows-p character) character)
                              (t (or (second (assoc code *folds*)) "?")))
                        out)))))

(defun spaces (count)
  (make-string (max count 0) :initial-element #\Space))

(defun padded (text width)
  (concatenate 'string text (spaces (- width (length text)))))

(defun show (&optional (text "") (indent 0))
  "Writes each line of TEXT as it is."
  (dolist (line (split (showable text) #\Newline))
    (write-line (string-right-trim " " (concatenate 'string (spaces indent) line)) *screen*)))

(defun tell (prose &optional (indent 0) (label ""))
  "Writes PROSE in lines that fit, to the right of LABEL."
  (let ((line label))
    (dolist (word (words prose))
      (when (and (> (length line) (length label))
                 (> (+ indent (length line) (length word)) +width+))
        (show line indent)
        (setq line (spaces (length label))))
      (setq line (concatenate 'string line word " ")))
    (show line indent)))

(defun announce (&optional (activity ""))
  "Replaces the status line, which stays on the screen if ACTIVITY never ends."
  (format *status-line* "~C~A" #\Return (padded (cut (showable activity) +width+) +width+))
  (when (string= activity "")
    (write-char #\Return *status-line*))
  (finish-output *status-line*))

(defun listed (names)
  (format nil "~{~A~^, ~}" names))
