(check repeats-count-once :clause set-1 :says "A set holds each element of the list once."
  :given ((xs (pick-list (lambda () (pick 0 9)))))
  (expect (set-size (list->set xs))))

(check members :clause set-2 :says "The members are the list's elements, and no others."
  :given ((xs (pick-list (lambda () (pick 0 9)) :max 6)) (x (pick 0 9)))
  (expect (set-member-p x (list->set xs))))

(check size :clause set-3 :says "The size is the number of members."
  :given ((n (pick 0 20)))
  (expect (set-size (list->set (loop for x below n collect x)))))

(check union-has-both :clause set-4 :says "A union holds the members of both sets."
  :given ((xs (pick-list (lambda () (pick 0 9)) :max 6))
          (ys (pick-list (lambda () (pick 0 9)) :max 6)))
  (setf a (list->set xs) b (list->set ys) u (set-union a b))
  (expect (loop for x to 9 when (set-member-p x u) collect x))
  (expect (mapcar #'set-size (list u a b))))
