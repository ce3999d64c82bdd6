;;; Forca: a fixture, and a correct solution.

(defun positions-of (letter word)
  (loop for position below (length word)
        when (string= (char word position) letter)
          collect position))

;;; The judge

(defun tentar-letra (secret lives letter)
  (when (zerop lives)
    (error "No life is left."))
  (let ((positions (positions-of letter secret)))
    (list positions (if positions lives (1- lives)))))

(defun tentar-palavra (secret lives word)
  (and (plusp lives) (string= word secret)))

;;; The player

(defun filtrar-tamanho (words n)
  (remove n words :key #'length :test #'/=))

(defun filtrar-letra (words letter positions)
  (remove-if-not (lambda (word) (equal (positions-of letter word) positions)) words))

(defun ranking (words tried)
  (let ((counts '()))
    (dolist (word words)
      (loop for character across word
            for letter = (string character)
            for entry = (assoc letter counts :test #'string=)
            do (cond (entry (incf (second entry)))
                     ((not (find letter tried :test #'string=))
                      (push (list letter 1) counts)))))
    (stable-sort (nreverse counts) #'> :key #'second)))

(defun frequencias (words tried)
  (ranking words tried))

(defun escolher-letra (words tried)
  (first (first (ranking words tried))))

;;; Games

(defun time-to-guess-p (candidates lives)
  (or (null (rest candidates)) (<= lives 1)))

(defun jogar-forca (words secret lives k)
  (unless (member secret words :test #'string=)
    (error "~A is not in the vocabulary." secret))
  (let ((candidates (filtrar-tamanho words (length secret)))
        (tried '()))
    (loop until (time-to-guess-p candidates lives)
          do (let* ((letter (escolher-letra candidates tried))
                    (answer (tentar-letra secret lives letter)))
               (push letter tried)
               (setf candidates (filtrar-letra candidates letter (first answer))
                     lives (second answer))))
    (let ((word (nth (mod k (length candidates)) candidates)))
      (list (tentar-palavra secret lives word) (format nil "~{~A~}" (reverse tried)) word lives))))

(defun wins-among (candidates tried lives)
  (if (time-to-guess-p candidates lives)
      1
      (let* ((letter (escolher-letra candidates tried))
             (answers (mapcar (lambda (word) (positions-of letter word)) candidates)))
        (loop for answer in (remove-duplicates answers :test #'equal)
              sum (wins-among (filtrar-letra candidates letter answer)
                              (cons letter tried)
                              (if answer lives (1- lives)))))))

(defun contar-vitorias (words lives)
  (loop for n in (remove-duplicates (mapcar #'length words))
        sum (wins-among (filtrar-tamanho words n) '() lives)))
