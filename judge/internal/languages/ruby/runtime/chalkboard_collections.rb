# Stand-ins for the queues, sorted maps and trie of the algorithms gem.
module Containers
  # What a deque, a queue and a stack share.
  module Sequence
    include Enumerable

    def initialize(items = [])
      @items = items.to_a.dup
    end

    def size = @items.size
    alias length size
    def empty? = @items.empty?
    def each(&block) = @items.each(&block)
  end
  private_constant :Sequence

  class Deque
    include Sequence

    def front = @items.first
    def back = @items.last
    def push_front(item) = @items.unshift(item).first
    def push_back(item) = @items.push(item).last
    def pop_front = @items.shift
    def pop_back = @items.pop
    def clear = @items.clear.size
    def each_backward(&block) = @items.reverse_each(&block)
    alias each_forward each
  end
  RubyDeque = CDeque = Deque

  class Queue
    include Sequence

    def next = @items.first
    def push(item) = @items.push(item).last
    alias << push
    def pop = @items.shift
  end

  class Stack
    include Sequence

    def next = @items.last
    def push(item) = @items.push(item).last
    alias << push
    def pop = @items.pop
    def each(&block) = @items.reverse_each(&block)
  end

  # Its keys are a sorted array, as moving one along costs less than a tree written in Ruby does.
  class RBTreeMap
    include Enumerable

    def initialize
      @keys = []
      @values = []
    end

    def size = @keys.size
    def empty? = @keys.empty?
    def min_key = @keys.first
    def max_key = @keys.last
    def has_key?(key) = !get(key).nil?
    def get(key) = (at = place_of(key)) && @values[at]
    alias [] get

    def push(key, value)
      at = first_from(key)
      if at < size && (@keys[at] <=> key).zero?
        @values[at] = value
      else
        @keys.insert(at, key)
        @values.insert(at, value)
      end
      value
    end
    alias []= push

    def delete(key)
      at = place_of(key) or return
      @keys.delete_at(at)
      @values.delete_at(at)
    end

    def delete_min
      @keys.shift
      @values.shift
    end

    def delete_max
      @keys.pop
      @values.pop
    end

    def each = @keys.each_with_index { |key, at| yield key, @values[at] }

    private

    def first_from(key) = @keys.bsearch_index { |other| (other <=> key) >= 0 } || size
    def place_of(key) = first_from(key).then { |at| at if at < size && (@keys[at] <=> key).zero? }
  end
  RubyRBTreeMap = CRBTreeMap = RBTreeMap

  class SplayTreeMap < RBTreeMap
    def min = empty? ? nil : [@keys.first, @values.first]
    def max = empty? ? nil : [@keys.last, @values.last]
    def clear = [@keys, @values].each(&:clear).then { nil }
  end
  RubySplayTreeMap = CSplayTreeMap = SplayTreeMap

  # A node is a hash from a character to the next node, and from :value to what a key that ends there holds.
  class Trie
    def initialize
      @root = {}
    end

    def has_key?(key) = node_of(key)&.key?(:value) || false
    def get(key) = node_of(key)&.fetch(:value, nil)
    alias [] get

    def push(key, value)
      key.to_s.each_char.reduce(@root) { |node, char| node[char] ||= {} }[:value] = value unless key.to_s.empty?
    end
    alias []= push

    def longest_prefix(text)
      return if (text = text.to_s).empty?

      node = @root
      longest = 0
      text.each_char.with_index(1) do |char, length|
        break unless (node = node[char])

        longest = length if node.key?(:value)
      end
      text[0, longest]
    end

    # Lists the keys that match a pattern, in which "*" or "." is any one character. As in
    # the gem, a key also matches if it is the pattern's beginning.
    def wildcard(pattern)
      return if (pattern = pattern.to_s).empty?

      reached = [["", @root]]
      pattern.each_char.flat_map do |wanted|
        reached = reached.flat_map do |prefix, node|
          ("*.".include?(wanted) ? node.keys - [:value] : node.slice(wanted).keys).map { |char| [prefix + char, node[char]] }
        end
        reached.filter_map { |key, node| key if node.key?(:value) }
      end.sort
    end

    private

    def node_of(key) = key.to_s.each_char.reduce(@root) { |node, char| node[char] or break }
  end
end
