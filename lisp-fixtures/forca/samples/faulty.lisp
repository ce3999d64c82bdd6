;;; Forca: a fixture with two faults. It counts its wins by playing every game.
;;;
;;; filtrar-letra keeps a word that also has the letter somewhere else.
;;; frequencias breaks ties in alphabetical order.

(defun tentar-letra (secret lives letter)
  (assert (> lives 0))
  (let ((found '()))
    (dotimes (index (length secret))
      (when (string= letter (subseq secret index (1+ index)))
        (push index found)))
    (list (reverse found) (if found lives (- lives 1)))))

(defun tentar-palavra (secret lives word)
  (and (> lives 0) (equal secret word)))

(defun filtrar-tamanho (words n)
  (loop for word in words when (= (length word) n) collect word))

(defun filtrar-letra (words letter positions)
  (loop for word in words
        for found = (first (tentar-letra word 1 letter))
        when (if positions (subsetp positions found) (null found))
          collect word))

(defun frequencias (words tried)
  (let* ((all (loop for word in words nconc (map 'list #'string word)))
         (letters (remove-if (lambda (letter) (find letter tried :test #'equal))
                             (remove-duplicates all :test #'equal :from-end t)))
         (counts (loop for letter in letters
                       collect (list letter (count letter all :test #'equal)))))
    (stable-sort (sort counts #'string< :key #'first) #'> :key #'second)))

(defun escolher-letra (words tried)
  (caar (frequencias words tried)))

(defun play-on (candidates secret lives k letters)
  (if (or (= (length candidates) 1) (= lives 1))
      (let ((word (elt candidates (mod k (length candidates)))))
        (list (tentar-palavra secret lives word) letters word lives))
      (let ((letter (escolher-letra candidates (map 'list #'string letters))))
        (destructuring-bind (positions left) (tentar-letra secret lives letter)
          (play-on (filtrar-letra candidates letter positions) secret left k
                   (concatenate 'string letters letter))))))

(defun jogar-forca (words secret lives k)
  (assert (find secret words :test #'equal))
  (play-on (filtrar-tamanho words (length secret)) secret lives k ""))

(defun contar-vitorias (words lives)
  (count-if (lambda (secret) (first (jogar-forca words secret lives 0))) words))
